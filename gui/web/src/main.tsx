import { render } from "preact";
import { App } from "./App";
import { openSharedLink } from "./game/sharing";
import { adoptLinkSecret } from "./routes/links";
import { complain } from "./ui/notices";

void adoptLinkSecret()
  .catch(complain)
  .then(() => render(<App />, document.body.appendChild(document.createElement("div"))))
  .then(openSharedLink)
  .catch(complain);
// A link that differs only after the # loads no new page by itself.
addEventListener("hashchange", () => {
  adoptLinkSecret().then((adopted) => adopted && location.reload(), complain);
  openSharedLink().catch(complain);
});
