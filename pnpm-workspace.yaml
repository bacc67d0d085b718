packages:
  - packages/*
  - apps/*
  - benchmarks
  - examples/*

# These install scripts download binaries or compile, and so fail behind a firewall. None is needed
# to punctuate; `medpunct setup-tensorflow` and the benchmarks build what they use.
ignoredBuiltDependencies:
  - "@tensorflow/tfjs-node"
  - core-js
  - crfsuite
  - esbuild
  - onnxruntime-node
  - protobufjs

linkWorkspacePackages: true
confirmModulesPurge: false
