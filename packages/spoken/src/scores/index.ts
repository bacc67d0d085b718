import type { Parse } from "../grammars/values.js";
import { amountCost, changeCost, dioptresCost, rangeCost } from "./amounts.js";
import { commandCost, itemCost } from "./commands.js";
import { dateCost, dayCost, timeCost } from "./dates.js";
import { codeCost, gradeCost, identifierCost, lettersCost, notationCost } from "./names.js";
import { acuityCost, periodCost, ratioCost, strengthsCost, sumCost, sutureCost } from "./ratios.js";
import type { Setting } from "./setting.js";
import { timesCost, titleCost, unitCost, wordCost } from "./words.js";

/**
 * How unlikely a value is in its setting, from what is known of medicine and with no word from the tagger. The scale is
 * about that of a natural logarithm: 0 is ordinary, 2 is unusual, 5 is far-fetched, and below 0 its context calls for it.
 */
export function valueCost({ value, pieces }: Parse, setting: Setting): number {
  switch (value.type) {
    case "word":
      return wordCost(setting);
    case "amount":
      return amountCost(value, setting);
    case "range":
      return rangeCost(value, setting);
    case "change":
      return changeCost(value, setting);
    case "dioptres":
      return dioptresCost(value, setting);
    case "ratio":
      return ratioCost(value, setting);
    case "strengths":
      return strengthsCost(value, setting);
    case "acuity":
      return acuityCost(setting);
    case "period":
      return periodCost(value, setting);
    case "sum":
      return sumCost(value, setting);
    case "suture":
      return sutureCost(value, setting);
    case "time":
      return timeCost(value, setting);
    case "date":
      return dateCost(value, setting);
    case "day":
      return dayCost(value, setting);
    case "identifier":
      return identifierCost(value, setting);
    case "code":
      return codeCost(value, setting);
    case "grade":
      return gradeCost(value, setting);
    case "notation":
      return notationCost(value, setting);
    case "letters":
      return lettersCost(value, pieces[0].kind === "dotted", setting);
    case "item":
      return itemCost(value, setting);
    case "command":
      return commandCost(value, setting);
    case "unit":
      return unitCost(value, setting);
    case "rank":
      return setting.left.previous === "per" ? 6 : 0;
    case "title":
      return titleCost(setting);
    case "times":
      return timesCost(setting);
    default:
      return 0;
  }
}
