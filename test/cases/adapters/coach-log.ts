import { findingsIn } from "../../../src/coach/findings";
import { isSound, scoreOf } from "../../../src/coach/shot";
import { typicalMiss } from "../../../src/coach/typical-miss";

export default ({ shots }) => {
  const { findings, slips } = findingsIn(shots);
  const typical = typicalMiss(shots);
  const last = shots.findLast(isSound);
  return {
    findings: findings.map(({ cause, direction }) => `${cause} ${direction}`),
    sizes: findings.map(({ size }) => size),
    slips,
    typical: typical?.miss ?? null,
    typicalLow: typical?.low ?? null,
    typicalHigh: typical?.high ?? null,
    lastScore: last ? scoreOf(last) : null,
  };
};
