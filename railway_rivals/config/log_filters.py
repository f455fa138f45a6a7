import logging


def is_not_redis_outage(record: logging.LogRecord) -> bool:
    """channels-redis prints a traceback every second of an outage, which we have logged once."""
    from redis import RedisError

    return not (record.exc_info and isinstance(record.exc_info[1], RedisError))


def without_traceback(record: logging.LogRecord) -> bool:
    """For faults that are a visitor's or a setting's, where the message says all there is."""
    record.exc_info = None
    return True


def visitors_faults_briefly(record: logging.LogRecord) -> bool:
    return not record.name.startswith("django.security.") or without_traceback(record)
