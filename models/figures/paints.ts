import { MASK } from "../../src/scene/figures/livery";
import type { Paint } from "../sculpt";

/** These greys are multiplied by the side's colours. None is white, which leaves room for the highlight. */
export const CLOTH: Paint = { colour: 0xdcdcdc, mask: MASK.cloth };
export const DARK_CLOTH: Paint = { colour: 0x9a9a9a, mask: MASK.cloth };
export const HULL: Paint = { colour: 0xc0c4b8, mask: MASK.cloth };
export const BRIGHT: Paint = { colour: 0xdcdcdc, mask: MASK.bright };
export const TRIM: Paint = { colour: 0xe4e4e0, mask: MASK.trim };

export const SKIN = 0xe2a880;
export const HAIR = 0x5a3a22;
export const BLACK = 0x26242a;
export const RUBBER = 0x38383c;
export const GUNMETAL = 0x484c56;
export const IRON = 0x70757e;
export const STEEL = 0xc2c8d0;
export const BRASS = 0xd4a53c;
export const RUST = 0x66503f;
export const LEATHER = 0x7a4a28;
export const DARK_LEATHER = 0x4a3020;
export const WOOD = 0xa8743e;
export const DARK_WOOD = 0x734a28;
export const PALE_WOOD = 0xcca468;
export const WEBBING = 0xcab684;
export const CANVAS = 0xb4a478;
export const OLIVE = 0x666c3e;
export const LINEN = 0xe6dec6;
export const STONE = 0x9c9a92;
export const GLASS = 0x2c3c48;
