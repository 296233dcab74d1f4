import { tapeSystem } from "../tape-system";
import gunnery from "./gunnery";
import { CardUnitFacts } from "./ui/unit-facts";

export default tapeSystem(gunnery, CardUnitFacts);
