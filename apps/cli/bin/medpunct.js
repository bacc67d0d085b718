#!/usr/bin/env node
// This file is committed so that package managers can link it before anything is built.
import { main } from "../dist/main.js";

await main(process.argv.slice(2));
