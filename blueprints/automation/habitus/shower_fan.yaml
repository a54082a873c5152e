blueprint:
  name: "Habitus: run the fan with the shower"
  description: >-
    Turns a fan on as soon as an activity starts, and off a while after it ends. Run by hand,
    it turns the fan on for that while.
  domain: automation
  homeassistant:
    min_version: 2026.10.0
  input:
    activity:
      name: Activity
      description: The activity that needs the fan.
      selector:
        entity:
          filter:
            integration: habitus
            domain: binary_sensor
            device_class: running
    fan:
      name: Fan
      selector:
        entity:
          filter:
            domain: [fan, switch]
    run_on:
      name: Run on for
      default:
        minutes: 10
      selector:
        duration:

# A new shower cancels the wait.
mode: restart

variables:
  activity: !input activity
  fan: !input fan
  run_on: !input run_on
  cause: "{{ trigger.id | default('by_hand') }}"
  run_on_seconds: >-
    {{ (timedelta(**run_on) if run_on is mapping else as_timedelta(run_on | string))
       .total_seconds() }}
  # This outlasts a restart and a reload, which a delay does not.
  last_run: "{{ as_timestamp(this.attributes.last_triggered, 0) }}"

triggers:
  - trigger: habitus.activity_started
    target:
      entity_id: !input activity
    id: started
  - trigger: habitus.activity_ended
    target:
      entity_id: !input activity
    id: ended
  - trigger: homeassistant
    event: start
    id: restarted
  - trigger: event
    event_type: automation_reloaded
    id: reloaded

conditions:
  # After a restart every state is new, so only the time since the last run tells whose fan it is.
  - alias: After a restart or a reload, only finish a run-on that was cut short
    condition: template
    value_template: >-
      {% if cause not in ['restarted', 'reloaded'] %}
        true
      {% elif this.attributes.current or is_state(fan, 'off') or is_state(activity, 'on') %}
        false
      {% elif cause == 'restarted' %}
        {{ as_timestamp(now()) < last_run + run_on_seconds + 3600 }}
      {% else %}
        {{ is_state(fan, 'on') and as_timestamp(states[fan].last_changed) < last_run + 30 }}
      {% endif %}

actions:
  - if: "{{ cause in ['started', 'by_hand'] }}"
    then:
      - action: homeassistant.turn_on
        target:
          entity_id: !input fan
  - condition: template
    value_template: "{{ cause != 'started' }}"
  - if: "{{ cause in ['restarted', 'reloaded'] }}"
    then:
      - alias: Let the fan and Habitus load
        wait_template: "{{ has_value(fan) and not is_state(activity, 'unavailable') }}"
        timeout:
          minutes: 5
      - delay: "{{ [last_run + run_on_seconds - as_timestamp(now()), 0] | max }}"
    else:
      - delay: "{{ run_on_seconds }}"
  - alias: The end of a shower in progress will turn it off
    condition: template
    value_template: "{{ not is_state(activity, 'on') }}"
  - action: homeassistant.turn_off
    target:
      entity_id: !input fan
