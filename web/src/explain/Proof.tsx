/** Why a step holds: its proof, case by case, and what its marks mean. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { Slide } from "#engine/search/search.js";

import { useInquiry } from "../engine/inquiry";
import { desk } from "../engine/lanes";
import { Choice } from "../parts/controls";
import { Key } from "../parts/Rules";
import { theme } from "../state/settings";

/** The case that is on show. Each slide begins with its first. */
export function useCase(slide: Slide | undefined): [number, (index: number) => void] {
  const [chosen, setChosen] = useState({ slide, index: 0 });
  return [chosen.slide === slide ? chosen.index : 0, (index) => setChosen({ slide, index })];
}

interface Props {
  slide: Slide;
  shown: number;
  onShow: (index: number) => void;
}

export function Proof({ slide: { cases, description, eureka }, shown, onShow }: Props): JSX.Element {
  const key = useInquiry((task) => desk.glance("stepKey", [theme.value], task), [theme.value]);
  const lines = cases[shown]?.lines ?? [];
  const names = cases.map((_, index) => [index, `Case ${index + 1}`] as const);
  return (
    <>
      {cases.length > 1 && <Choice look="chips" label="Case" options={names} value={shown} onChange={onShow} />}
      {lines.length > 0 && (
        <ol class="proof" aria-label="Proof" tabIndex={0}>
          {lines.map(({ number, depth, text }) => (
            <li style={{ "--depth": depth }}>
              <b>{number}</b>
              <span>{text}</span>
            </li>
          ))}
        </ol>
      )}
      <p class="quiet">{description}</p>
      {eureka && (
        <details>
          <summary>In Eureka notation</summary>
          <code class="eureka">{eureka}</code>
        </details>
      )}
      <details>
        <summary>What the marks mean</summary>
        <Key items={key.value ?? []} />
      </details>
    </>
  );
}
