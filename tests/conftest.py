from hypothesis import HealthCheck, settings

# The same cases on every run and every machine, however busy it is.
settings.register_profile(
    "suite",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
# A longer search, with fresh cases: pytest --hypothesis-profile deep
settings.register_profile("deep", settings.get_profile("suite"), derandomize=False, max_examples=1000)
settings.load_profile("suite")
