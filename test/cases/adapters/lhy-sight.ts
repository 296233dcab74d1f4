import { sightBetween } from "../../../src/systems/lhy/rules/sight";
import { groundOf } from "../lhy-given";

export default ({ from, to, map }) => ({ sight: sightBetween(groundOf(map), from, to).view });
