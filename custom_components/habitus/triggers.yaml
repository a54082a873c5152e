.activity: &activity
  target:
    entity:
      integration: habitus
      domain: binary_sensor
      device_class: running

activity_started: *activity
activity_ended: *activity
activity_expected_soon:
  <<: *activity
  fields:
    lead_time:
      required: true
      default:
        minutes: 15
      selector:
        duration:
activity_overdue: *activity
activity_running_long: *activity
activity_unmonitored: *activity

object_used:
  target:
    entity:
      integration: habitus
      domain: binary_sensor
      device_class: moving

no_sign_of_life: {}
check_in: {}
not_back: {}
out_all_night: {}
door_opened: {}
life_resumed: {}
notice_acknowledged: {}
sensors_quiet: {}
trend_found: {}
