/** This is the entry point of the standalone app. */

import { render } from "preact";
import { App } from "../app";
import { preloadFaces } from "../cards/card";
import { setCarrier } from "../net/carrier";
import { useLists } from "../saved/lists";
import { Matches } from "../start/matches";
import { GuidedDealOffer } from "../start/newcomer";
import { Start } from "../start/start";
import { Device } from "./device";
import { FirstLaunch } from "./home-screen";
import { Progress } from "./progress";
import { UpdateNotice } from "./update-notice";
import { watchForUpdates } from "./updates";
import { startWorker, status } from "./worker-carrier";
import "./standalone.css";

function Home() {
  useLists();
  // The lists wait for the download, which only a first visit has to make.
  const offer = <GuidedDealOffer firstVisit={status.value.stage === "downloading"} />;
  return (
    <Start notice={<FirstLaunch otherwise={offer} />}>
      <UpdateNotice />
      <Matches />
      <Device />
    </Start>
  );
}

function Standalone() {
  return (
    <>
      <App home={<Home />} />
      <Progress />
    </>
  );
}

// The page's own check leaves this notice in place if the browser cannot run the app.
if (!document.getElementById("unsupported")) {
  setCarrier(startWorker());
  render(<Standalone />, document.body);
  // The page has nothing else to do while Python starts.
  preloadFaces();
  watchForUpdates();
}
