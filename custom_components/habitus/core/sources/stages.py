"""What the states of appliances mean. A state that is not known here has no stage."""

import re
from enum import Enum, auto
from functools import lru_cache


class Stage(Enum):
    """Where an appliance is in its cycle."""

    # Only what runs cycles has such a state.
    WORKING = auto()
    # A pause, or a step whose name may mean something else on another sensor.
    WITHIN = auto()
    # A programme is set, but waits for its timer or is over: a crease guard, or keeping warm.
    OUTSIDE = auto()
    AT_REST = auto()


IN_A_CYCLE = (Stage.WORKING, Stage.WITHIN)

# From the sensors that Home Assistant ships. The tests check each of those against these.
_STATES = {
    Stage.WORKING: """
        run running in_use running_maincycle program_running process_running working cleaning
        printing wash washing main_wash main_dishwash rinse rinsing spin spinning drying
        cook cooking cooking_in_progress preheat preheating brewing mopping moping sweeping
        """,
    Stage.WITHIN: """
        active pause paused pausing resuming attention action_required aborting cancelling
        rinse_hold smart_grid_run smart_grid_pause flex_load_active reactivating
        detecting sensing weighing weight weight_sensing cycle_sensing detergent_amount
        display_loadsize checking_turbidity filling cycle_filling soak soaking cycle_soaking
        pre_wash pre_dishwash pre_drain ai_wash air_wash cycle_washing
        rinses interim_rinse final_rinse cold_rinse hot_rinse extra_rinse ai_rinse cycle_rinsing
        rinse_out_lint softening steam_softening starch_stop drain add_drain draining
        ai_spin cycle_spinning thermo_spin hi_speed_spin
        dry ado_drying ai_drying timed_drying extra_dry slightly_dry normal normal_plus hand_iron
        hand_iron_1 hand_iron_2 machine_iron perfect_dry_active hygiene hygiene_drying warm_air
        waiting_for_drying dehumidifying continuous_dehumidifying shoes_module
        presteam steam steam_caring steam_smoothing smoothing refreshing
        moisten freshen_up_and_moisten sanitizing sterilize disinfecting
        cool cooling cool_down cooling_down cooling_phase comfort_cooling safety_cooling
        heating heating_up heating_up_phase fast_preheat stone_heating time_hold_preheat
        preheat_complete preheating_is_done preheat_end maintaining pull_out energy_save
        roasting slow_roasting searing defrosting proofing steam_reduction venting
        warm_cups_glasses warm_dishes_plates
        grinding pre_brewing espresso hot_milk milk_foam 2nd_grinding 2nd_pre_brewing 2nd_espresso
        dispensing extracting_capsule extraction_mode carbonation melting temperature_stabilization
        prepareing_fermentation during_fermentation during_aging
        vacuum_cleaning vacuum_cleaning_paused segment_cleaning spot_cleaning zoned_cleaning
        sweep_and_mop sweep_moping sweep_moping_2 going_to_target going_to_target_area
        manual_mode remote_controlled remote_control_active relocating macrosector point
        printing_sd printing_streaming finishing
        """,
    Stage.OUTSIDE: """
        programmed automatic_start waiting_to_start waiting_for_start appointing timer_expired
        keep_warm keeping_warm warming hold stay night_dry running_postcycle
        aftercare waiting_for_aftercare in_care cloth_ready
        """,
    Stage.AT_REST: """
        off on power_off power_on idle inactive standby ready ready_to_start none null no_state
        default not_running stop stopped cooking_stop preheat_stop cancel cancelled suspended
        program_interrupted sleep sleeping working_sleep lock locked door_open operational
        initial initializing system_initialize startup starting starting_sd starting_streaming
        booting shutting_down connecting detect_serial open_serial transferring_file provisioning
        ota fota setup setting setdate set_timer oven_setting preference change_condition as_pop_up
        selection_menu flight_menu post_brushing_statistics transport
        service demo_mode customer_focus_mode exception high_temp low_water
        autocleaning internal_care descaling freeze_protection thawing_frozen_inside
        frozen_prevent_initial frozen_prevent_pause frozen_prevent_running
        supercooling superfreezing supercooling_superfreezing superheating
        docked docking homing returning returning_home seeking_charger after waiting_for_orders
        mapping saving_map transitioning egg_attack dirty_sensors dust_box_missing wheel_lifted
        monitoring_detecting monitoring_moving monitoring_positioning
        attaching_the_mop detaching_the_mop going_to_wash_the_mop washing_the_mop washing_mop
        mop_cleaning mop_airdrying air_drying_stopping emptying_the_bin
        charging not_charging discharging waiting_to_charge charger_disconnected
        connected disconnected available plugged_in unplugged no_power empty static waiting
        offline warmup busy other
        """,
}
# For any other state, the first of these that it contains decides.
_PARTS = {
    Stage.OUTSIDE: re.compile(
        r"delay|schedul|reserv|crease|wrinkle|(^|_)(end|ended|finish|finished|completed?|done)(_|$)"
    ),
    Stage.AT_REST: re.compile(
        r"error|fault|fail|alarm|problem|blocked|overload|diagnos|firmware|updating|_test$"
    ),
}
# The integration has lost touch with the appliance.
_OUT_OF_TOUCH = frozenset({"unknown", "unavailable", "notconnected", "deviceoffline"})


@lru_cache(maxsize=1024)
def spelled(state: str) -> str:
    """Return a state without the case and the separators in which integrations differ."""
    return re.sub(r"[ _-]", "", state.lower())


_STAGES = {spelled(state): stage for stage, states in _STATES.items() for state in states.split()}


@lru_cache(maxsize=1024)
def stage_of(state: str) -> Stage | None:
    """Return what a state says of an appliance's cycle, if that is known."""
    if stage := _STAGES.get(spelled(state)):
        return stage
    words = re.sub(r"[ -]|(?<=[a-z])(?=[A-Z])", "_", state).lower()
    return next((stage for stage, part in _PARTS.items() if part.search(words)), None)


def is_out_of_touch(state: str) -> bool:
    """Return whether a state says that nothing is known of the appliance."""
    return not state or spelled(state) in _OUT_OF_TOUCH
