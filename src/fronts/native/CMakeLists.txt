if(PARLOUR_PROGRAM)
  # Defines what src/base/platform_*.hpp declare.
  parlour_library(parlour_platform CORE FOLDERS platform ../decoding USES parlour_base
    HIDES ICU::uc ICU::i18n sodium::sodium)
  parlour_library(parlour_native LIGHT FOLDERS . USES parlour_archive parlour_store parlour_commands)
endif()
