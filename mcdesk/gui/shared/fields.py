"""Number fields that take their range from the core's limits."""

from PySide6.QtWidgets import QDoubleSpinBox, QSpinBox

from mcdesk.limits import Limit


def whole_field(limit: Limit[int], value: int, suffix: str = "") -> QSpinBox:
    field = QSpinBox()
    field.setRange(limit.low, limit.high)
    field.setValue(value)
    _describe(field, limit, suffix)
    return field


def decimal_field(
    limit: Limit[float], value: float, step: float, decimals: int = 2, suffix: str = ""
) -> QDoubleSpinBox:
    field = QDoubleSpinBox()
    field.setDecimals(decimals)
    field.setRange(limit.low, limit.high)
    field.setSingleStep(step)
    field.setValue(value)
    _describe(field, limit, suffix)
    return field


def _describe(
    field: QSpinBox | QDoubleSpinBox, limit: Limit[int] | Limit[float], suffix: str
) -> None:
    field.setSuffix(suffix)
    field.setKeyboardTracking(False)  # a half-typed number starts no simulation
    field.setAccessibleName(limit.subject)
    field.setToolTip(f"{limit.subject}, from {limit.low:,} to {limit.high:,}")
