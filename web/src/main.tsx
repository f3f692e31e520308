/** This is the entry point of the page that the server serves. */

import { render } from "preact";
import { App } from "./app";
import { setCarrier } from "./net/carrier";
import { network } from "./net/network";
import { Matches } from "./start/matches";

setCarrier(network);
render(<App matches={<Matches />} />, document.body);
