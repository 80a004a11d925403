package phpjvm.stdlib.date;

/**
 * The sun's path over one location on one day, computed from the orbital elements in Paul Schlyter's "How to compute
 * planetary positions". Angles are in degrees.
 *
 * @param midnight the timestamp of 00:00 UTC on that date
 * @param noon the hours from {@code midnight} to solar noon
 * @param radius the sun's apparent radius
 */
record SunPath(long midnight, double noon, double latitude, double declination, double radius) {
    private static final long NOON_OF_2000 = 946_728_000;

    static SunPath of(ZonedInstant instant, double latitude, double longitude) {
        long midnight = instant.toLocalFields().toEpochDay() * LocalDateTimeFields.SECONDS_PER_DAY;
        double day = (double) (midnight - NOON_OF_2000) / LocalDateTimeFields.SECONDS_PER_DAY + 2 - longitude / 360;
        double meanAnomaly = normalizeAngle(356.0470 + 0.9856002585 * day);
        double perihelion = 282.9404 + 4.70935e-5 * day;
        double eccentricity = 0.016709 - 1.151e-9 * day;
        double anomaly =
                meanAnomaly + Math.toDegrees(eccentricity) * sin(meanAnomaly) * (1 + eccentricity * cos(meanAnomaly));
        double x = cos(anomaly) - eccentricity;
        double y = Math.sqrt(1 - eccentricity * eccentricity) * sin(anomaly);
        double eclipticLongitude = Math.toDegrees(Math.atan2(y, x)) + perihelion;
        double tilt = 23.4393 - 3.563e-7 * day;
        double rightAscension = Math.toDegrees(Math.atan2(sin(eclipticLongitude) * cos(tilt), cos(eclipticLongitude)));
        double hourAngle = normalizeAngle(meanAnomaly + perihelion + longitude - rightAscension + 180) - 180;
        double declination = Math.toDegrees(Math.asin(sin(eclipticLongitude) * sin(tilt)));
        return new SunPath(midnight, 12 - hourAngle / 15, latitude, declination, 0.2666 / Math.hypot(x, y));
    }

    /**
     * Returns the hours from solar noon until the sun crosses {@code altitude}: infinity if it stays above, -1 if it
     * stays below.
     */
    double computeHoursToAltitude(double altitude) {
        double cosine = (sin(altitude) - sin(latitude) * sin(declination)) / (cos(latitude) * cos(declination));
        return cosine >= 1 ? -1 : cosine <= -1 ? Double.POSITIVE_INFINITY : Math.toDegrees(Math.acos(cosine)) / 15;
    }

    long toTimestamp(double hoursFromNoon) {
        return (long) ((noon + hoursFromNoon) * 3600 + (double) midnight);
    }

    private static double normalizeAngle(double angle) {
        return angle - 360 * Math.floor(angle / 360);
    }

    private static double sin(double angle) {
        return Math.sin(Math.toRadians(angle));
    }

    private static double cos(double angle) {
        return Math.cos(Math.toRadians(angle));
    }
}
