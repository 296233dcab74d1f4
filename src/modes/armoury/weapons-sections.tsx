import { type ReactElement, type ReactNode, useState } from "react";
import { quoted } from "../../formats/reading";
import { counted } from "../../formats/words";
import { FileButton } from "../../kit/file-input";
import { overLimit, removeWeapons, saveWeapon } from "../../library/arms/changes";
import { useOwnArms } from "../../library/arms/own-arms";
import { downloadCsv } from "../../platform/download";
import { OUR_WEAPONS, type Weapon, weaponsWith } from "../../systems/cards/rules/weapons";
import { writeWeaponCsv } from "./formats/weapon-csv";
import { openFile, openPastedRows } from "./open-file";
import { copyOf, editOf, NEW_WEAPON, type WeaponDraft } from "./play/weapon-form";
import { PasteDialog } from "./ui/paste-dialog";
import { WeaponDialog } from "./ui/weapon-dialog";
import { OurWeapons, OwnWeapons } from "./ui/weapon-lists";
import { changeAndSay, notify, useWorkInHand } from "./work-in-hand";

const named = (weapons: readonly Weapon[]): string =>
  weapons.length === 1 ? quoted(weapons[0]?.name) : counted(weapons.length, "weapon");

function deleteWeapons(weapons: readonly Weapon[]): void {
  const names = weapons.map(({ name }) => name);
  changeAndSay((armoury) => removeWeapons(armoury, names), `Deleted ${named(weapons)}.`);
}

function save(weapon: Weapon, was?: string): void {
  const { armoury } = useOwnArms.getState();
  const full = was === undefined && overLimit({ ...armoury, weapons: [...armoury.weapons, weapon] });
  if (full) notify({ kind: "refused", text: full });
  else changeAndSay((before) => saveWeapon(before, weapon, was), `Saved ${named([weapon])}.`);
}

function Pasting({ onClose }: { readonly onClose: () => void }): ReactElement {
  const [problem, setProblem] = useState<string>();
  const read = async (rows: string): Promise<void> => {
    await openPastedRows(rows);
    const { notice } = useWorkInHand.getState();
    if (notice?.kind !== "refused") return onClose();
    setProblem(notice.text);
    notify();
  };
  return <PasteDialog problem={problem} onRead={read} onClose={onClose} />;
}

/** `children` come between the player's weapons and ours, in reading order and on a phone. */
export function WeaponsSections({ children }: { readonly children: ReactNode }): ReactElement {
  const { weapons: own, ready } = useOwnArms();
  const [draft, setDraft] = useState<WeaponDraft>();
  const [pasting, setPasting] = useState(false);
  const copy = (weapon: Weapon): void => setDraft(copyOf(weapon, weaponsWith(own)));
  return (
    <>
      <section className="box stack">
        <h2>Your weapons</h2>
        <div className="row armoury-start">
          <FileButton label="Import weapons" onFile={(file) => openFile(file)} />
          <button type="button" onClick={() => setPasting(true)}>
            Paste rows
          </button>
          <button type="button" onClick={() => setDraft(NEW_WEAPON)}>
            New weapon
          </button>
          <button
            type="button"
            disabled={own.length === 0}
            onClick={() => downloadCsv("weapons.csv", writeWeaponCsv(own))}
          >
            Export weapons
          </button>
        </div>
        <p className="hint">
          Import reads CSV, and BattleScribe or New Recruit files: .ros, .rosz, .cat, .catz, .gst, .gstz and
          .json. You see a preview first.
        </p>
        {ready && (
          <OwnWeapons
            own={own}
            onEdit={(weapon) => setDraft(editOf(weapon))}
            onCopy={copy}
            onDelete={deleteWeapons}
          />
        )}
      </section>
      {children}
      <section className="box stack">
        <h2>Our stand-ins</h2>
        <p className="hint">
          D, I or DI follows the card rules by £1 Rules. Every figure is ours. Edit one, and your version
          takes its place until you delete it.
        </p>
        <OurWeapons
          own={own}
          onEdit={(weapon) => setDraft({ fields: editOf(weapon).fields })}
          onCopy={copy}
        />
        <div className="row">
          <button type="button" onClick={() => downloadCsv("our-weapons.csv", writeWeaponCsv(OUR_WEAPONS))}>
            Download ours as CSV
          </button>
        </div>
      </section>
      {draft && (
        <WeaponDialog
          start={draft}
          own={own}
          onSave={(weapon) => {
            save(weapon, draft.was);
            setDraft(undefined);
          }}
          onClose={() => setDraft(undefined)}
        />
      )}
      {pasting && <Pasting onClose={() => setPasting(false)} />}
    </>
  );
}
