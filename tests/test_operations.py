"""Holds the page's typed map of operations to what the bridge really takes and gives."""

import json
import subprocess
from pathlib import Path

from everysquare.bridge import OPS, handle
from tests.bridge_requests import ACCEPTED

WEB = Path(__file__).parents[1] / "web"


def exchange(request):
    """As object literals, in which TypeScript also refuses any key that the map leaves out."""
    op = json.dumps(request["op"])
    arguments = json.dumps({key: value for key, value in request.items() if key != "op"})
    reply = json.dumps(json.loads(handle(json.dumps(request)))["value"])
    return f"({arguments}) satisfies RequestOf<{op}>;\n({reply}) satisfies ReplyOf<{op}>;"


def test_the_map_describes_every_operation_of_the_bridge(tmp_path):
    operations = json.dumps(str(WEB / "src/engine/operations"))
    lines = [
        f"import type {{ Operation, ReplyOf, RequestOf }} from {operations};",
        f"({json.dumps(dict.fromkeys(OPS, True))}) satisfies Record<Operation, true>;",
        *map(exchange, ACCEPTED),
    ]
    (tmp_path / "exchanges.ts").write_text("\n".join(lines), encoding="utf-8")
    config = {
        "extends": str(WEB / "tsconfig.json"),
        "compilerOptions": {"types": []},
        "include": ["exchanges.ts", str(WEB / "node_modules/vite/client.d.ts")],
    }
    (tmp_path / "tsconfig.json").write_text(json.dumps(config), encoding="utf-8")
    checked = subprocess.run(
        [WEB / "node_modules/.bin/tsc", "--project", tmp_path], capture_output=True, text=True
    )
    assert checked.returncode == 0, checked.stdout + checked.stderr
