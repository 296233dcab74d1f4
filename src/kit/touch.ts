/** There, giving a text field the focus raises the system keyboard over the page. */
export const isTouchScreen = (): boolean => matchMedia("(pointer: coarse)").matches;
