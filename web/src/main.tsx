import "@fontsource-variable/nunito/wght.css";
import "./styles/theme.css";
import "./styles/parts.css";
import "./styles/board.css";
import "./styles/play.css";
import "./styles/play-sizes.css";
import "./styles/hints.css";
import "./styles/pages.css";
import { render } from "preact";
import { App } from "./app/App";
import { followAppearance } from "./app/appearance";
import { browserIsSupported } from "./app/supported";
import { restEnginesWhenHidden } from "./engine/client";
import { language } from "./language/active";
import { guardAgainstDoubles } from "./ui/doubles";

const root = document.getElementById("app");
if (root && browserIsSupported()) {
  document.documentElement.lang = language;
  followAppearance();
  guardAgainstDoubles();
  restEnginesWhenHidden();
  render(<App />, root);
} else {
  document.getElementById("not-started")?.removeAttribute("hidden");
}
