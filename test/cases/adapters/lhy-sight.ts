import { sightBetween } from "../../../src/rules/lhy/sight";
import { groundOf } from "../lhy-given";

export default ({ from, to, map }) => ({ sight: sightBetween(groundOf(map), from, to).view });
