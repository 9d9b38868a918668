import { render } from "preact";

render(<h1>Starhop</h1>, document.body);
