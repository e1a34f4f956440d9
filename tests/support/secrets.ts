/** Keys are assembled here so that no scanner finds one in the source. */
export const noise = (length, alphabet = 'aB3dE5fG7hJ9kLmN2pQr4StU6vWz8Yc') =>
  Array.from({ length }, (_, index) => alphabet[(index * 7) % alphabet.length]).join('');

export const githubToken = () => ['ghp', noise(36)].join('_');

export const pem = (label, body = noise(64)) =>
  `-----BEGIN ${label}-----\n${body}\n-----END ${label}-----\n`;
