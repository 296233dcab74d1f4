import { roughly } from "../../../../activity/working/method";
import type { Sum } from "../../../../activity/working/sum";
import type { Lengths } from "../../../../table/lengths";
import type { Answer } from "../formats/course";
import { PASS } from "./marks";

/** The rule of thumb is itself this far out between its rows. */
const SUM_SLACK = 0.07;
/** On a short side, a tenth is finer than anyone judges. */
const LEG_SLACK_INCHES = 1;

/** Says which went wrong in a diagonal: the judging of its sides, or the sum that was done on them. */
export function eyeOrSum({ guess, legs }: Answer, sum: Sum, lengths: Lengths): string | null {
  if (!legs) return null;
  const misjudged = (["across", "deep"] as const)
    .filter(
      (leg) => Math.abs(legs[leg] - sum[leg]) > Math.max(LEG_SLACK_INCHES, (sum[leg] * PASS.percent) / 100),
    )
    .map(
      (leg) =>
        `${roughly(Math.abs(legs[leg] - sum[leg]), lengths)} ${legs[leg] < sum[leg] ? "short" : "long"} ${leg === "deep" ? "in depth" : leg}`,
    );
  const made = Math.hypot(legs.across, legs.deep) - sum.ownBase;
  const eye = misjudged.length > 0 ? `Your eye was ${misjudged.join(" and ")}.` : "Your eye was good.";
  if (guess >= made * (1 - SUM_SLACK) && guess <= made * (1 + SUM_SLACK) + sum.ownBase)
    return `${eye} Your sum was sound.`;
  return `${eye} Your sum slipped: your own two sides, less the base, make ${roughly(Math.max(0, made), lengths)}.`;
}
