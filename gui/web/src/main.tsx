import { render } from "preact";
import { App } from "./App";
import { adoptLinkSecret } from "./api/identity";

adoptLinkSecret();
// A link that differs only after the # loads no new page by itself.
addEventListener("hashchange", () => adoptLinkSecret() && location.reload());
render(<App />, document.body.appendChild(document.createElement("div")));
