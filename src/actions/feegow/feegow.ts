import type { Action } from '../action.js';
import {
  cancelAppointment,
  confirmAppointment,
  rescheduleAppointment,
  updateAppointmentStatus,
} from './appointment-changes.js';
import { searchAppointments } from './appointment-search.js';
import { createAppointment } from './booking.js';
import { directory } from './directory.js';
import { findPatients, getPatient, listDependents } from './patients.js';
import { createPatient, updatePatient } from './registration.js';
import { listAvailableSlots } from './slots.js';

export const FEEGOW_ACTIONS: readonly Action[] = [
  findPatients,
  getPatient,
  createPatient,
  updatePatient,
  listDependents,
  listAvailableSlots,
  searchAppointments,
  createAppointment,
  rescheduleAppointment,
  cancelAppointment,
  confirmAppointment,
  updateAppointmentStatus,
  ...directory,
];
