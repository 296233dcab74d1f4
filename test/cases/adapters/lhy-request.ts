import { answerTo } from "../../../src/systems/lhy/rules/request";
import { counterOf, withDice } from "../lhy-given";

export default ({ observer, dice, ...given }) => {
  const { hexesFromLeader = 0, inPrimaryImpactHex = false, inAssaultHex = false } = observer;
  const request = {
    mortarReady: true,
    itsMortar: true,
    sight: "clear",
    ownHex: false,
    friends: [],
    ...given,
    observer: counterOf(observer),
    hexesFromLeader,
    inPrimaryImpactHex,
    inAssaultHex,
  };
  const { refusal, diceUsed } = withDice(dice, (roll) => answerTo(request, roll));
  return { granted: refusal === null, reason: refusal, diceUsed };
};
