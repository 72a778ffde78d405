import { msg, t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import { shown } from '../../app/language/words';
import { screen } from '../../app/navigation/navigation';
import { reducedMotion } from '../../app/players/preferences';
import type { Session } from '../../app/players/session';
import { canSpeak } from '../../app/sound/read-aloud';
import { playSound } from '../../app/sound/sounds';
import type { AnswerWay, Pace, QuestionSource } from '../../rules/players/player';
import { wayToPlay, type WayToPlay } from '../../rules/players/way-to-play';
import type { Message } from '../../rules/words/text';
import { Button } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { LanguageSwitch } from '../kit/language-switch';
import { Options } from '../kit/options';
import { Rich } from '../kit/rich';
import { Sprite } from '../kit/sprite';
import { Toggle } from '../kit/toggle';
import { ProfileForm } from '../players/profile-form';
import { SaveViews } from '../saves/lazy';
import './settings.css';

const option = <T extends string>(value: T, icon: string, name: Message) => ({
  value,
  testId: `setting-${value}`,
  content: (
    <>
      <Sprite name={icon} />
      <Rich text={name} />
    </>
  ),
});

const PACES = [
  option<Pace>('standard', 'shared/hare', msg`Standard`),
  option<Pace>('relaxed', 'shared/snail', msg`Relaxed`),
  option<Pace>('no-timer', 'shared/no-timer', msg`No timer`),
];

const SOURCES = [
  option<QuestionSource>('by-region', 'menu/map', msg`By region`),
  option<QuestionSource>('my-level', 'shared/sprout', msg`My level`),
];

const ANSWERS = [
  option<AnswerWay>('best', 'shared/blocks', msg`Best way for each skill`),
  option<AnswerWay>('choice', 'shared/choices', msg`Choices only`),
];

const lockOf = (setBy: WayToPlay['setBy']['pace']) =>
  ({ teacher: t`Set by your teacher`, goal: t`Set by your goal`, child: undefined })[setBy];

const SWITCHES = [
  { name: 'readAloud', icon: 'shared/speaker', label: msg`Read aloud` },
  { name: 'largerText', icon: 'shared/big-text', label: msg`Larger text` },
  { name: 'widerSpacing', icon: 'shared/spacing', label: msg`Wider spacing` },
  { name: 'highContrast', icon: 'shared/contrast', label: msg`High contrast` },
  { name: 'reducedMotion', icon: 'shared/calm', label: msg`Less motion` },
  { name: 'leftHanded', icon: 'shared/left-hand', label: msg`Left-handed` },
] as const;

function Volume({
  icon,
  label,
  value,
  onChange,
}: {
  icon: string;
  label: string;
  value: number;
  onChange(value: number): void;
}) {
  return (
    <label class="volume">
      <Sprite name={icon} />
      {label}
      <input
        type="range"
        min={0}
        max={10}
        value={value * 10}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber / 10)}
      />
    </label>
  );
}

export function SettingsDialog({ session, onClose }: { session: Session; onClose(): void }) {
  const page = useSignal<'settings' | 'profile' | 'backup'>('settings');
  const back = () => (page.value = 'settings');
  const player = session.player.value;
  const settings = { ...player.settings, reducedMotion: reducedMotion.value };
  const way = wayToPlay(player);
  const supports = { ...player.supports, leftHanded: null };
  const lockOn = (name: keyof typeof supports) => lockOf(supports[name] === null ? 'child' : 'teacher');

  if (page.value === 'backup')
    return <SaveViews>{({ BackupDialog }) => <BackupDialog session={session} onClose={back} />}</SaveViews>;
  if (page.value === 'profile') {
    return (
      <Dialog key="profile" title={t`About me`} icon="menu/pencil" class="wide" onClose={back}>
        <ProfileForm
          editing={player}
          action={t`Done`}
          onDone={(profile) => {
            session.changeProfile(profile);
            back();
          }}
        />
      </Dialog>
    );
  }

  const changeEffects = (effectsVolume: number) => {
    session.changeSettings({ effectsVolume });
    playSound('item');
  };
  return (
    <Dialog key="settings" title={t`Settings`} icon="menu/gear" class="wide settings" onClose={onClose}>
      <div class="settings-grid">
        <LanguageSwitch
          chosen={settings.language}
          locked={lockOn('language')}
          onChoose={(language) => session.changeSettings({ language })}
          testId="setting-language"
        />
        <Options
          legend={t`Pace`}
          options={PACES}
          chosen={way.pace}
          locked={lockOf(way.setBy.pace)}
          onChoose={(pace) => session.changeSettings({ pace })}
        />
        <Options
          legend={t`Questions`}
          options={SOURCES}
          chosen={way.source}
          locked={lockOf(way.setBy.source)}
          onChoose={(source) => session.changeSettings({ source })}
        />
        <Options
          legend={t`Answers`}
          options={ANSWERS}
          chosen={way.answers === 'number' ? undefined : way.answers}
          locked={lockOf(way.setBy.answers)}
          onChoose={(answers) => session.changeSettings({ answers })}
        />
        {way.answers === 'best' && way.setBy.answers !== 'goal' && (
          <Toggle
            icon="shared/blocks"
            label={t`Make and type in battles too`}
            testId="setting-handsInBattles"
            on={settings.handsInBattles}
            onChange={(handsInBattles) => session.changeSettings({ handsInBattles })}
          />
        )}
        {SWITCHES.map(({ name, icon, label }) => (
          <Toggle
            key={name}
            icon={icon}
            label={shown(label)}
            testId={`setting-${name}`}
            on={settings[name]}
            locked={lockOn(name)}
            onChange={(on) => session.changeSettings({ [name]: on })}
          />
        ))}
        <Volume
          icon="menu/sound-on"
          label={t`Sounds`}
          value={settings.effectsVolume}
          onChange={changeEffects}
        />
        <Volume
          icon="shared/music-note"
          label={t`Music`}
          value={settings.musicVolume}
          onChange={(musicVolume) => session.changeSettings({ musicVolume })}
        />
        {screen.value !== 'battle' && (
          <div class="row middle">
            <Button icon="menu/pencil" testId="edit-profile" onPress={() => (page.value = 'profile')}>
              {t`About me`}
            </Button>
            <Button icon="menu/backup" testId="open-backup" onPress={() => (page.value = 'backup')}>
              {t`Backup`}
            </Button>
          </div>
        )}
      </div>
      {settings.readAloud && !canSpeak.value && (
        <p class="prose quiet">{t`Read aloud needs an English voice on this device, and none was found.`}</p>
      )}
    </Dialog>
  );
}
