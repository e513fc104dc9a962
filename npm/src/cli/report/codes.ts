import { diagnosticCodes } from "targetkit";
import type { FindingCode } from "./finding.js";

export const FINDING_CODES: readonly FindingCode[] = [...diagnosticCodes, "broken-record" as const].sort();

export const isCode = (name: string): name is FindingCode => FINDING_CODES.some((code) => code === name);
