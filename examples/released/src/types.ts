import type * as backendOnnx from "@medpunct/backend-onnx";
import type * as backendOnnxWeb from "@medpunct/backend-onnx/web";
import type * as backendTfjs from "@medpunct/backend-tfjs";
import type * as backendTfjsNetwork from "@medpunct/backend-tfjs/network";
import type * as backendTfjsSetup from "@medpunct/backend-tfjs/setup";
import type * as crf from "@medpunct/crf";
import type * as evaluate from "@medpunct/evaluate";
import type * as japanese from "@medpunct/japanese";
import type * as normalize from "@medpunct/normalize";
import type * as pipeline from "@medpunct/pipeline";
import type * as pipelineLanguage from "@medpunct/pipeline/language";
import type * as pipelineNode from "@medpunct/pipeline/node";
import type * as pipelineTranscripts from "@medpunct/pipeline/transcripts";
import type * as reduce from "@medpunct/reduce";
import type * as server from "@medpunct/server";
import type * as tagger from "@medpunct/tagger";
import type * as train from "@medpunct/train";
import type * as trainNetwork from "@medpunct/train/network";
import type * as transcripts from "@medpunct/transcripts";
// Every type that release 0.1 exported. The compiler refuses this file if one goes.
export type ServerTypes = [server.Loader, server.RunningServer, server.ServerOptions];
export type BackendOnnxTypes = [backendOnnx.OnnxNodeOptions, backendOnnx.OnnxOptions];
export type BackendOnnxWebTypes = [backendOnnxWeb.OnnxWebOptions];
export type BackendTfjsTypes = [backendTfjs.TfjsOptions];
export type BackendTfjsNetworkTypes = [
  backendTfjsNetwork.Activations,
  backendTfjsNetwork.Layers,
  backendTfjsNetwork.Recurrent,
  backendTfjsNetwork.RecurrentWeights,
  backendTfjsNetwork.Weights,
];
export type BackendTfjsSetupTypes = [backendTfjsSetup.TensorFlowSource];
export type CrfTypes = [crf.Crf, crf.CrfErrorCode, crf.CrfTrainingOptions, crf.Features, crf.LabelledSequence];
export type EvaluateTypes = [
  evaluate.Agreement,
  evaluate.AnnotatedWord,
  evaluate.Annotations,
  evaluate.Fold<unknown>,
  evaluate.MarkScores,
  evaluate.ReportScores,
  evaluate.Score,
  evaluate.Table,
];
export type JapaneseTypes = [
  japanese.Morpheme,
  japanese.ParsedMorpheme,
  japanese.Parser,
  japanese.ParserScores,
  japanese.TreebankText,
];
export type NormalizeTypes = [
  normalize.Break,
  normalize.LabelledWord,
  normalize.Mark,
  normalize.NormalizedWord,
  normalize.Unit,
  normalize.Word,
  normalize.WordReader,
];
export type PipelineTypes = [
  pipeline.Combination,
  pipeline.CrfFeatureSettings,
  pipeline.EncoderSettings,
  pipeline.FeatureGroup,
  pipeline.Input,
  pipeline.Language,
  pipeline.LiveStream,
  pipeline.Manifest,
  pipeline.Model,
  pipeline.NetworkTaggerSettings,
  pipeline.PunctuateOptions,
  pipeline.Punctuator,
  pipeline.PunctuatorParts,
  pipeline.Report,
  pipeline.ReportFormat,
  pipeline.ReportWord,
  pipeline.ReviewItem,
  pipeline.Section,
  pipeline.Segment,
  pipeline.Span,
  pipeline.Style,
  pipeline.TaggerSpec,
  pipeline.Update,
];
export type PipelineNodeTypes = [pipelineNode.BatchOptions, pipelineNode.FileResult];
export type PipelineLanguageTypes = [
  pipelineLanguage.Draft,
  pipelineLanguage.Language,
  pipelineLanguage.Stage,
  pipelineLanguage.Writer,
];
export type PipelineTranscriptsTypes = [pipelineTranscripts.OutputFormat, pipelineTranscripts.TranscriptOptions];
export type ReduceTypes = [
  reduce.AffixLearningOptions,
  reduce.Affixes,
  reduce.Corpus,
  reduce.Reducer,
  reduce.ReducerData,
  reduce.ReducerSettings,
  reduce.ReductionStatistics,
  reduce.VocabularyCounts,
];
export type TaggerTypes = [
  tagger.Backend,
  tagger.Block,
  tagger.Break,
  tagger.Case,
  tagger.ErrorCode,
  tagger.Mark,
  tagger.Network,
  tagger.NetworkShape,
  tagger.Probabilities,
  tagger.Session,
  tagger.TagStream,
  tagger.Tagger,
  tagger.Tensor<unknown>,
  tagger.Token,
  tagger.VoteRule,
  tagger.WeightEntry,
  tagger.WindowOptions,
];
export type TrainTypes = [
  train.Adaptation,
  train.CrfModelOptions,
  train.CrfOptions,
  train.Document,
  train.Example,
  train.Random,
];
export type TrainNetworkTypes = [
  trainNetwork.NetworkTrainingOptions,
  trainNetwork.Precision,
  trainNetwork.Recipe,
  trainNetwork.RecipeInput,
  trainNetwork.TrainingProgress,
];
export type TranscriptsTypes = [
  transcripts.Cue,
  transcripts.Decoder,
  transcripts.Format,
  transcripts.ReadOptions,
  transcripts.Segment,
  transcripts.SubtitleWord,
  transcripts.Transcript,
  transcripts.TranscriptEvent,
];
