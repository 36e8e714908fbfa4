// `npm run serve -- [PORT]` serves web/dist.

import { builtSite, serve } from "./server.js";

const { port } = await serve(new Map([["/", await builtSite()]]), Number(process.argv[2] ?? 8000));
console.log(`http://localhost:${port}/`);
