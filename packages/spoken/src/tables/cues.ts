import { each, phrasesOf, setOf } from "./lists.js";

/** Words with which a speaker takes something back. */
export interface Cue {
  /**
   * `replace`: what follows takes the place of a slip. `delete`: the same, but nothing need follow.
   * `word` and `sentence` delete just that.
   */
  action: "replace" | "delete" | "word" | "sentence";
  /** Its words are far more often ordinary ones, so only a close match between slip and repair makes it a cue. */
  isWeak?: boolean;
  /** It only finishes another cue: "sorry, that's the right". */
  onlyAfterCue?: boolean;
  /** It may also say what a word means: "by stable I mean". */
  mayExplain?: boolean;
  /** Neighbours that show it to be meant literally. */
  literalBefore?: ReadonlySet<string>;
  literalAfter?: ReadonlySet<string>;
}

const said = (phrases: string, cue: Cue): [string, Cue][] => phrasesOf(phrases).map((phrase: string) => [phrase, cue]);

const VERBS = "scratch, strike, delete, erase, cancel, remove, ignore, disregard, scrap, scrub, forget, take out";
/** Before a verb, these make it part of a sentence. */
const SUBJECTS =
  "to not don't never cannot can't will would should could must may might shall we he she they i you didn't won't doesn't";
const TOLD = "said says saying stated states told replied wrote quote";

export const CUES: ReadonlyMap<string, Cue> = new Map([
  ...said(each("scratch, strike, delete, erase, scrap, scrub", "that, all that"), {
    action: "delete",
    literalBefore: setOf(
      `${SUBJECTS} a an cat dog small superficial deep linear corneal minor heel lightning head foot`,
    ),
    literalAfter: setOf(`area rash spot lesion itch mole scab wound site entry record diagnosis allergy order note item
      file image from off became has was is had which bled got occurred required healed information medication drug appointment`),
  }),
  ...said(
    `${each("cancel, ignore, disregard, forget, remove, undo", "that")}, take that out, take that back, i take that back, never mind`,
    {
      action: "delete",
      isWeak: true,
      literalBefore: setOf(`${SUBJECTS} and`),
      literalAfter:
        setOf(`order appointment test referral result request prescription dose drain line catheter lesion mole polyp
      tube suture finding value reading entry scan surgery if as because when from`),
    },
  ),
  ...said(each(VERBS, each("that, the, that last, the last, last, the previous, that whole, the whole", "sentence")), {
    action: "sentence",
    literalBefore: setOf(SUBJECTS),
    literalAfter: setOf("from of"),
  }),
  ...said(
    each(
      "scratch, strike, delete, erase",
      "that last line, the last line, last line, that last bit, the last bit, that last part, the last part",
    ),
    {
      action: "sentence",
      literalBefore: setOf(SUBJECTS),
      literalAfter: setOf("from of"),
    },
  ),
  ...said(each(VERBS, "that word, that last word, the last word, last word"), {
    action: "word",
    literalBefore: setOf(SUBJECTS),
  }),
  ...said("sorry, i'm sorry, i am sorry, apologies, my apologies, my mistake, my bad, oops, whoops", {
    action: "replace",
    literalBefore:
      setOf(`${TOLD} is was are were am be been feel feels felt feeling very so really truly deeply terribly how say
      not seems seemed appears sends sent offered gave we're he's she's they're`),
    literalAfter: setOf("for about state if to that"),
  }),
  ...said(
    "i mean, i meant, i meant to say, i mean to say, i should say, i should have said, what i meant was, what i mean is",
    {
      action: "replace",
      mayExplain: true,
      literalBefore: setOf(`${TOLD} what this that which if`),
      literalAfter: setOf("it by to"),
    },
  ),
  ...said(
    "correction, correct that, correct that to, let me correct that, let me rephrase, let me rephrase that, amend that to, change that to",
    {
      action: "replace",
      literalBefore:
        setOf(`${SUBJECTS} a an the with without after before upon on in by for of following despite needs need needed requires required
      requiring underwent undergo undergoing surgical operative spectacle refractive optical vision best full partial good
      satisfactory adequate excellent complete rapid slow gradual further no his her their its current present attenuation motion
      insulin sodium electrolyte deformity scoliosis bunion hammertoe strabismus squint ptosis angular bonferroni qt distance near lens
      laser staged bazett fridericia age mealtime plus`),
      literalAfter:
        setOf(`of factor dose doses scale bolus insulin ratio surgery procedure osteotomy officer facility formula
      was were will has obtained achieved`),
    },
  ),
  ...said(
    "no wait, wait no, oh wait, hold on no, that's wrong, that is wrong, that should be, that should read, that should say, should read",
    {
      action: "replace",
      literalBefore: setOf(`${TOLD} is was with`),
      literalAfter: setOf(
        "is was needed list time times for until done fine enough sufficient adequate checked repeated followed removed stopped continued",
      ),
    },
  ),
  ...said("make that, let's make that, better make that", {
    action: "replace",
    literalBefore: setOf(`${SUBJECTS} can help helps and`),
    literalAfter:
      setOf(`decision appointment referral change diagnosis call determination happen clear choice adjustment
      distinction recommendation judgment judgement assessment switch trip journey possible easier difficult unlikely less more`),
  }),
  ...said("or rather, excuse me, pardon me, i beg your pardon, beg your pardon, beg pardon", {
    action: "replace",
    literalBefore: setOf(`${TOLD} please to`),
    literalAfter: setOf("than from for"),
  }),
  ...said("no, wait, actually, rather, make it, pardon, or actually, in fact", {
    action: "replace",
    isWeak: true,
    literalBefore: setOf(`${SUBJECTS} but is was`),
    literalAfter: setOf("than"),
  }),
  ...said("that's, that is, that was, it's, should be, it should be, read, let's say, say", {
    action: "replace",
    isWeak: true,
    onlyAfterCue: true,
  }),
]);

/** Words that belong to a cue when they stand beside one: "oh no sorry". */
export const BESIDE_CUES: ReadonlySet<string> = setOf("oh no actually wait okay ok please");
