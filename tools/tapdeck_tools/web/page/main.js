// Starts the page as a handheld or, for ?island, as a wallpaper.

import { parseAddress } from "./address.js";
import { startHandheld } from "./handheld.js";
import { reportCrash } from "./notice.js";
import { startWallpaper } from "./wallpaper.js";

const address = parseAddress(location.search, location.hash);
document.getElementById("starting").remove();
document.body.className = address.island ? "wallpaper" : "handheld";
document.getElementById("deck").hidden = false;
(address.island ? startWallpaper() : startHandheld(address)).catch(reportCrash);
