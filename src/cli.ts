#!/usr/bin/env node
import "./check-node.js";

// Node would parse a static import, and all that it imports, before the check ran.
void import("./app/main.ts");
