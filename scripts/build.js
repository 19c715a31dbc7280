// npm run build
import { bundle } from "./bundle.js";
import { main } from "./shell.js";

await main(bundle);
