import easy from './easy';
import extreme from './extreme';
import hard from './hard';
import medium from './medium';

export default { easy, medium, hard, extreme };
