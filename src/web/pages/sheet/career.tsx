import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { prepareCheck } from "../../../play/checks.ts";
import { growOlder } from "../../../play/editing.ts";
import { resurrect } from "../../../play/resurrection.ts";
import { formatCheck } from "../../../report/check.ts";
import { NumberField } from "../../components/fields.tsx";
import { Form } from "../../components/form.tsx";
import { Section } from "../../components/page.tsx";
import { tried } from "../../components/problems.tsx";
import { LevelUpForm } from "./level-up.tsx";
import { play, type Subject } from "./subject.ts";

export function Career({ subject }: { subject: Subject }): VNode {
  return (
    <div class="columns">
      <LevelUpForm subject={subject} />
      <div class="stack apart">
        <AgeForm subject={subject} />
        {subject.rules.checks.has("resurrection") && <ResurrectForm subject={subject} />}
      </div>
    </div>
  );
}

function AgeForm({ subject }: { subject: Subject }): VNode {
  const [years, setYears] = useState<number | undefined>(1);
  const { age } = subject.character;
  if (age === undefined)
    return (
      <Section title="Age" lead="Give this character an age with Edit, and the years can pass." />
    );
  return (
    <Section title="Age" lead={`Now aged ${age}.`}>
      <Form
        submit="Grow older"
        onSubmit={() => play(subject, (rules, who) => growOlder(rules, who, years ?? 0))}
      >
        <div class="fields">
          <NumberField label="Years" required value={years} onChange={setYears} />
        </div>
      </Form>
    </Section>
  );
}

function ResurrectForm({ subject }: { subject: Subject }): VNode {
  const [roll, setRoll] = useState<number | undefined>(undefined);
  const check = tried(() => prepareCheck(subject.rules, subject.character, "resurrection")).value;
  const attempt = async (): Promise<void> => {
    await play(subject, (rules, who, dice) => resurrect(rules, who, { roll }, dice));
    setRoll(undefined);
  };
  return (
    <Section title="Resurrection" lead={check && formatCheck(check)}>
      <Form submit="Resurrect" onSubmit={attempt}>
        <div class="fields">
          <NumberField
            label="My own d100"
            placeholder="roll for me"
            min={1}
            max={100}
            value={roll}
            onChange={setRoll}
          />
        </div>
      </Form>
    </Section>
  );
}
