// The module is inlined and started at once, so that no host needs a loader or top-level await.
// It is deflated first, as base64 that is compressed afterwards is half as large again.
import { inflateSync } from "fflate";

import deflated from "../build/core.bin";
import { initSync } from "../build/core.js";

initSync({ module: inflateSync(deflated) });

export * from "../build/core.js";
