import { type ReactElement, useEffect, useMemo, useState } from "react";
import { useLengths } from "../../kit/lengths";
import { Alert, Status } from "../../kit/messages";
import { type PageProps, replaceAddress } from "../../platform/address";
import { describeBase } from "../../table/base";
import { readCheckerAddress, writeCheckerAddress } from "./formats/checker-address";
import { type Block, worstCase } from "./play/checker/worst-case";
import { BlockForm } from "./ui/checker/block-form";
import { GapChart } from "./ui/checker/gap-chart";
import { Placement } from "./ui/checker/placement";
import "./ui/checker/checker.css";

/** Safari refuses a page that rewrites its address at every step of a slider. */
const SETTLE_MS = 150;

export default function CheckerPage({ rest }: PageProps): ReactElement {
  const lengths = useLengths();
  const [changed, setChanged] = useState<{ readonly over: string; readonly query: string } | null>(null);
  if (changed && changed.over !== rest) setChanged(null);
  const query = changed?.query ?? rest;
  const { block, problem } = useMemo(() => readCheckerAddress(query), [query]);
  const worst = useMemo(() => worstCase(block), [block]);
  const change = (to: Partial<Block>): void =>
    setChanged({ over: rest, query: writeCheckerAddress({ ...block, ...to }) });
  useEffect(() => {
    if (query === rest) return;
    const timer = setTimeout(() => replaceAddress(`#/checker${query}`), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [query, rest]);
  const { files, ranks, base, gap, diameter } = block;
  return (
    <div className="page stack checker">
      <h1>Template checker</h1>
      <Alert>{problem}</Alert>
      <BlockForm block={block} onChange={change} />
      <Status>
        <p>
          A {lengths.exact(diameter)} template on {files} × {ranks} bases, {describeBase(base)},{" "}
          {gap === 0 ? "in contact" : `${lengths.exact(gap)} apart`}. At the most:
        </p>
        <div className="placements">
          <Placement block={block} worst={worst.touched} words="touched" />
          <Placement block={block} worst={worst.hits} words={worst.hits.most === 1 ? "hit" : "hits"} />
          <Placement block={block} worst={worst.whole} words="wholly covered" />
        </div>
      </Status>
      <GapChart block={block} hits={worst.hits.most} onGap={(to) => change({ gap: to })} />
      <p className="hint">
        A solid base is wholly covered, and a striped one partly. Hits count a partial as a half. A base that
        only meets the rim is clear. This page's address holds its settings, so you can send the answer.
      </p>
    </div>
  );
}
