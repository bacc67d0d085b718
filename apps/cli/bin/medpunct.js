#!/usr/bin/env node
// This file is committed so that package managers can link it before anything is built.
// Node 22 and later can keep compiled code from one run to the next. It holds none of the text.
require("node:module").enableCompileCache?.();
require("../dist/start.cjs").start(process.argv.slice(2));
