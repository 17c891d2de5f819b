/** The English catalogue is the code's own sentences, so every build extracts it afresh. */

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { WEB } from "./files.ts";

export function extractEnglish(): void {
  const lingui = join(WEB, "node_modules/@lingui/cli/dist/lingui.js");
  const options = ["--locale", "en", "--clean", "--overwrite", "--workers", "1"];
  execFileSync(process.execPath, [lingui, "extract", ...options], { cwd: WEB, stdio: "pipe" });
}
