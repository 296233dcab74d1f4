import { tapeSystem } from "../tape-system";
import gunnery from "./gunnery";
import { FantasyUnitFacts } from "./ui/unit-facts";

export default tapeSystem(gunnery, FantasyUnitFacts);
