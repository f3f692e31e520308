/** This is the entry point of the page that the server serves. */

import { render } from "preact";
import { App } from "./app";
import { route } from "./browser/route";
import { setCarrier } from "./net/carrier";
import { network } from "./net/network";
import { Home } from "./player/home";
import { DeviceLink } from "./player/link";
import { refreshLists } from "./saved/lists";
import { Join } from "./start/join";
import "./player/player.css";

function Page() {
  const { path, fragment } = route.value;
  if (path === "/join" && fragment) return <Join key={fragment} token={fragment} />;
  if (path === "/link" && fragment) return <DeviceLink key={fragment} token={fragment} />;
  return <App home={<Home />} />;
}

setCarrier(network);
// Every visit gets the cookie, or renews it. These screens see to that themselves.
if (!["/", "/join", "/link"].includes(route.value.path)) refreshLists().catch(() => {});
render(<Page />, document.body);
