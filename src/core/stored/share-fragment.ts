/** How the fragment of a share link starts. Apart from the codec, which is loaded only for one. */
export const SHARE_PREFIX = '#skill=';
