import { joinWords, type ReportWord } from "@medpunct/pipeline";
import stringWidth from "string-width";

export interface TailDisplay {
  show(tail: ReportWord[]): void;
  /** Writes final text where the tail began. */
  write(text: string): void;
}

/** Shows the provisional tail on a terminal, dimmed, after the final text. */
export function createTailDisplay(terminal: NodeJS.WriteStream): TailDisplay {
  let column = 0;
  let erase = "";
  // A terminal wraps only when the next character comes, so a full row is ended by hand.
  const wrap = (cells: number): string => (cells > 0 && cells % (terminal.columns || 80) === 0 ? " \r" : "");
  return {
    show(tail: ReportWord[]): void {
      const text = joinWords(tail).replace(/\s+/g, " ");
      const end = column + stringWidth(text);
      const rows = Math.floor(end / (terminal.columns || 80));
      terminal.write(text ? `${erase}\x1b[2m${text}\x1b[22m${wrap(end)}` : erase);
      erase = text ? `${rows > 0 ? `\x1b[${rows}A` : ""}\x1b[${column + 1}G\x1b[J` : "";
    },
    write(text: string): void {
      const lastLine = text.slice(text.lastIndexOf("\n") + 1);
      const end = (lastLine === text ? column : 0) + stringWidth(lastLine);
      terminal.write(erase + text + wrap(end));
      [column, erase] = [end % (terminal.columns || 80), ""];
    },
  };
}
