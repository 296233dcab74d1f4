import { readProfile } from "../../../src/modes/armoury/formats/army/profile";

export default ({ name, characteristics }) => {
  const reading = readProfile({ name, characteristics: Object.entries(characteristics) });
  return reading.ok ? { ...reading.weapon, skipped: false } : { skipped: true };
};
