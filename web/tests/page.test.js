// All the tests run in one process, so that they share a browser.
import "./boards.js";
import "./box.js";
import "./limits.js";
