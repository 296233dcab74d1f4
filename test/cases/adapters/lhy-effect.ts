import { attackOf } from "../lhy-given";

export default (given) => {
  const { steps, results, diceUsed } = attackOf(given, false);
  const totalFor = (assaulting) =>
    steps.find(({ step, unit }) => step === "test" && unit.assaulting === assaulting)?.total ?? null;
  return { defenderTotal: totalFor(false), assaultTotal: totalFor(true), results, diceUsed };
};
