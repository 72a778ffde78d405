import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import { childrenIn, offeredClasses } from '../../app/camera/classes';
import { shown } from '../../app/language/words';
import type { SchoolClass } from '../../rules/camera/classes';
import { withCommas } from '../../rules/words/lists';
import { Options } from '../kit/options';

/** A class with no name goes by its first children's. */
const nameOf = (one: SchoolClass) =>
  one.name ||
  `${shown(
    withCommas(
      childrenIn(one)
        .map(({ name }) => name)
        .slice(0, 3),
    ),
  )}…`;

/** The class to work with, and where the device serves several, the control that chooses it. */
export function useClass() {
  const id = useSignal('');
  const classes = offeredClasses.value;
  const chosen = classes.find((one) => one.id === id.value) ?? classes[0];
  const picker = classes.length > 1 && (
    <Options
      legend={t`Which class?`}
      class="camera-classes"
      options={classes.map((one) => ({
        value: one.id,
        content: <bdi>{nameOf(one)}</bdi>,
        testId: 'which-class',
      }))}
      chosen={chosen?.id}
      onChoose={(value) => (id.value = value)}
    />
  );
  return { chosen, picker };
}
