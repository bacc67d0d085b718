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

# Transformers.js pins its own ONNX Runtime. In a clone it shares the tagger's, which saves 430 MB.
overrides:
  "@huggingface/transformers>onnxruntime-node": ^1.31.1
  "@huggingface/transformers>onnxruntime-web": ^1.31.1

linkWorkspacePackages: true
confirmModulesPurge: false
