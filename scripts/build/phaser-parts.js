// What `import Phaser from 'phaser'` gives: the parts that the stage and the joystick use. See slim-phaser.ts.
import 'phaser/src/cameras/2d/CameraManager';
import 'phaser/src/gameobjects/DisplayList';
import 'phaser/src/gameobjects/GameObjectCreator';
import 'phaser/src/gameobjects/image/ImageFactory';
import 'phaser/src/gameobjects/UpdateList';
import 'phaser/src/input/InputPlugin';
import 'phaser/src/scene/ScenePlugin';
import 'phaser/src/time/Clock';
import 'phaser/src/tweens/TweenManager';
import CONST from 'phaser/src/const';
import CoreEvents from 'phaser/src/core/events';
import Game from 'phaser/src/core/Game';
import EventEmitter from 'phaser/src/events/EventEmitter';
import Image from 'phaser/src/gameobjects/image/Image';
import Circle from 'phaser/src/geom/circle/Circle';
import CircleContains from 'phaser/src/geom/circle/Contains';
import InputEvents from 'phaser/src/input/events';
import Key from 'phaser/src/input/keyboard/keys/Key';
import KeyCodes from 'phaser/src/input/keyboard/keys/KeyCodes';
import AngleBetween from 'phaser/src/math/angle/Between';
import Clamp from 'phaser/src/math/Clamp';
import DistanceBetween from 'phaser/src/math/distance/DistanceBetween';
import ScaleModes from 'phaser/src/scale/const/SCALE_MODE_CONST';
import SceneEvents from 'phaser/src/scene/events';
import Scene from 'phaser/src/scene/Scene';
import GetValue from 'phaser/src/utils/object/GetValue';

const Phaser = {
  CANVAS: CONST.CANVAS,
  Core: { Events: CoreEvents },
  Events: { EventEmitter },
  Game,
  GameObjects: { Image },
  Geom: { Circle: Object.assign(Circle, { Contains: CircleContains }) },
  Input: { Events: InputEvents, Keyboard: { Key, KeyCodes } },
  Math: { Angle: { Between: AngleBetween }, Clamp, Distance: { Between: DistanceBetween } },
  Scale: ScaleModes,
  Scene,
  Scenes: { Events: SceneEvents },
  Utils: { Objects: { GetValue } },
};

// The joystick reads the global.
globalThis.Phaser = Phaser;
export default Phaser;
