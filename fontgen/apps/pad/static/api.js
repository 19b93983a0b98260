// Requests to the pad's server. Every failure is an ApiError, worded in both languages.

import { both } from "./text.js";

const PATIENCE = 30_000; // ms: after dropped Wi-Fi a request can hang for minutes
export const RETRY = 1500; // ms between attempts to reach the server

export class ApiError extends Error {
  /** `status` is 0 if no answer came. */
  constructor(status, words) {
    super(words.en);
    Object.assign(this, { status, words });
  }
}

async function request(path, options, read = (response) => response.json()) {
  const control = new AbortController();
  const timer = setTimeout(() => control.abort(), PATIENCE);
  let response, words;
  try {
    response = await fetch(`/api/${path}`, { ...options, signal: control.signal });
    if (response.ok) return await read(response);
    words = await response.json().catch(() => null);
  } catch {
    throw new ApiError(0, both("unreachable"));
  } finally {
    clearTimeout(timer);
  }
  throw new ApiError(response.status, words?.en ? words : both("failure", response.status));
}

export const get = (path, query) =>
  request(query ? `${path}?${new URLSearchParams(query)}` : path, { cache: "no-store" });

export const post = (path, body = {}) =>
  request(path, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
